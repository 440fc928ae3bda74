from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scorer", "0006_marks_and_who_holds"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="changed_at",
            field=models.DateTimeField(help_text="The last write since it was started.", null=True),
        ),
    ]

# Any image with Python 3.11 or later will do.
ARG BASE=python:3.11-slim

FROM ${BASE} AS app
WORKDIR /source
COPY . .
RUN python3 -m venv /opt/golfscore \
    && /opt/golfscore/bin/pip install --no-cache-dir -c requirements.txt ".[postgres]"

# Packing the pocket edition takes Node.js, which the finished image is spared.
FROM app AS pocket
RUN /opt/golfscore/bin/pip install --no-cache-dir -c requirements.txt ".[pocket]" \
    && /opt/golfscore/bin/golfscore pocket /opt/pocket \
    && chmod -R a+rX /opt/pocket

FROM ${BASE}
RUN useradd --uid 10001 --user-group --no-create-home golfscore \
    && install --directory --owner golfscore --group golfscore --mode 700 /data /backups
COPY --from=app /opt/golfscore /opt/golfscore
COPY --from=pocket /opt/pocket /opt/pocket
ENV PATH=/opt/golfscore/bin:$PATH \
    GOLFSCORE_DATA=/data \
    GOLFSCORE_POCKET=/opt/pocket
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s \
    CMD ["python3", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["golfscore"]
CMD ["serve"]

from tests.support.roles import ANYONE, Access

ACCESS = {
    "healthz": Access(get=ANYONE),
    "language": Access(post=ANYONE),
    "manifest": Access(get=ANYONE),
    "service-worker": Access(get=ANYONE),
}

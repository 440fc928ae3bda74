from tests.support.roles import ANYONE, Access

ACCESS = {
    "healthz": Access(get=ANYONE),
    "language": Access(post=ANYONE),
    "probe-name": Access(get=ANYONE),
    "leave-number": Access(post=ANYONE),
    "arrive": Access(get=ANYONE),
    "manifest": Access(get=ANYONE),
    "service-worker": Access(get=ANYONE),
}

// jemalloc reads its options from this name. By default it keeps freed pages for ten seconds, which on a busy server is
// much of the peak.
const char* malloc_conf = "dirty_decay_ms:1000";

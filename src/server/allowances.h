/* What a request may hold outside --max-memory, so that large requests never hold up ordinary ones.
 * Another flag bounds the number of each. docs/server.md adds them up. */
#ifndef RF_SERVER_ALLOWANCES_H
#define RF_SERVER_ALLOWANCES_H

enum {
  RF_CONNECTION_ALLOWANCE = 64 << 10, /* for a body, and then for its response */
  RF_THREAD_ALLOWANCE = 3 << 20,      /* for a decision, while it is made */
  RF_MODEL_CALL_ALLOWANCE = 1 << 20,  /* for a decision and its call, while it waits on a model */
};

/* The longest text that fits a connection's allowance, beside its block's header. */
enum { RF_ORDINARY_BYTES = RF_CONNECTION_ALLOWANCE - 64 };

#endif

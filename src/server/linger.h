/* Closing a socket while its client still sends resets it, and the client may lose the refusal that
 * it was sent. So such a socket is kept for a moment, and what arrives is thrown away. */
#ifndef RF_SERVER_LINGER_H
#define RF_SERVER_LINGER_H

#include <poll.h>
#include <stddef.h>

enum { RF_MAX_LINGERING = 64 };

typedef struct rf_linger rf_linger;

rf_linger *rf_linger_new(void);
void rf_linger_delete(rf_linger *linger);

/* Keeps a copy of the socket, if there is room. Any thread may call it. */
void rf_linger_add(rf_linger *linger, int socket);

/* Reads what has arrived and closes the sockets that are done. Fills `watched`, which has room for
 * RF_MAX_LINGERING, with the others, and returns their number. */
size_t rf_linger_drain(rf_linger *linger, struct pollfd *watched);

#endif

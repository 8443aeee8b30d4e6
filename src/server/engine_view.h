/* An engine names the allocator of all that is made from it. A view is the same engine with another
 * allocator, which lets the server count each request's memory. */
#ifndef RF_SERVER_ENGINE_VIEW_H
#define RF_SERVER_ENGINE_VIEW_H

#include "base/arena.h"

/* It lives in the arena, has the arena's allocator and is not deleted. NULL if memory ran out. */
const replyfit_engine *rf_engine_view(rf_arena *arena, const replyfit_engine *engine);

#endif

#include "server/engine_view.h"

#include "api/handles.h"

const replyfit_engine *rf_engine_view(rf_arena *arena, const replyfit_engine *engine) {
  replyfit_engine *view = RF_NEW(arena, replyfit_engine, 1);
  if (!view) return NULL;
  *view = *engine;
  view->arena = rf_arena_make(&arena->allocator);
  return view;
}

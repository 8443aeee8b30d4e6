/* JSON Merge Patch (RFC 7396), by which an operator changes a request's body. */
#ifndef RF_PROVIDER_MERGE_PATCH_H
#define RF_PROVIDER_MERGE_PATCH_H

#include "json/reader.h"

/* Both are well formed, though `target` may read as RF_JSON_NONE. */
void rf_merge_patch(rf_buffer *out, rf_json target, rf_json patch);

#endif

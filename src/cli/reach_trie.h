/* A pack, spelt out again, with a mark on each phrase that an example was read as. */
#ifndef RF_CLI_REACH_TRIE_H
#define RF_CLI_REACH_TRIE_H

#include "cli/reach.h"
#include "pack/draft.h"

struct rf_reach {
  const rf_pack *pack; /* the library's, whose word ids are the trie's */
  rf_pack_file file;
  rf_draft draft;
  struct rf_listed *listed; /* each phrase of each of the file's lines */
  size_t listed_count, listed_capacity;
  bool *taken; /* for each of the trie's nodes */
};

#endif

/* eval --sweep: what each value of a threshold would do. */
#ifndef RF_CLI_EVAL_SWEEP_H
#define RF_CLI_EVAL_SWEEP_H

#include "cli/cli.h"
#include "cli/eval/summary.h"

/* Fills in the summary's sweeps from its results. It calls no model. */
void rf_sweep(rf_cli *cli, rf_summary *summary);

#endif

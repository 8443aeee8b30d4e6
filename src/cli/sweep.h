/* eval --sweep: what each value of a threshold would do. */
#ifndef RF_CLI_SWEEP_H
#define RF_CLI_SWEEP_H

#include "cli/cli.h"
#include "cli/report.h"

/* Fills in the report's sweeps from its results. It calls no model. */
void rf_sweep(rf_cli *cli, rf_report *report);

#endif

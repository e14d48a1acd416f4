# Fits three Poisson mixed models with connote and with lme4, and compares their results and times.
#
#   Rscript benchmarks/glmm.R PROGRAM FOLDER
#
# connote's time includes starting and reading the table. glmer's is that of the fit alone.
suppressMessages(library(lme4))

arguments <- commandArgs(trailingOnly = TRUE)
if (length(arguments) != 2) stop("usage: Rscript benchmarks/glmm.R PROGRAM FOLDER")

actions <- "count ~ gender + offset(log(exposure)) + (1|verb) + (1|verb:gender) + (1|genre)"
formulas <- c(
  "grouseticks.csv" = "TICKS ~ YEAR + cHEIGHT + (1|BROOD) + (1|INDEX) + (1|LOCATION)",
  "actions-small.csv" = actions,
  "actions-large.csv.gz" = actions
)

compare <- function(name) {
  path <- file.path(arguments[2], name)
  data <- read.csv(path)
  ours_time <- system.time(
    output <- system2(arguments[1], shQuote(c("glmm", path, formulas[[name]])), stdout = TRUE)
  )[["elapsed"]]
  theirs_time <- system.time(theirs <- glmer(as.formula(formulas[[name]]), data, poisson))[["elapsed"]]

  ours <- read.csv(text = output, row.names = "term")
  fixed <- coef(summary(theirs))
  deviations <- sapply(VarCorr(theirs), attr, "stddev", simplify = FALSE)
  data.frame(
    table = name,
    rows = nrow(data),
    estimate = max(abs(ours[rownames(fixed), "estimate"] - fixed[, "Estimate"])),
    sd = max(abs(ours[names(deviations), "estimate"] - unlist(deviations))),
    std_error_percent = 100 * max(abs(ours[rownames(fixed), "std_error"] / fixed[, "Std. Error"] - 1)),
    log_likelihood = abs(ours["log_likelihood", "estimate"] - as.numeric(logLik(theirs))),
    connote_s = ours_time,
    glmer_s = theirs_time,
    times_as_fast = theirs_time / ours_time
  )
}

options(width = 160)
cat("Largest differences from lme4", format(packageVersion("lme4")), "and times\n")
print(do.call(rbind, lapply(names(formulas), compare)), digits = 3, row.names = FALSE)

# Usage: Rscript kernlab.R ROWS SEED DATA.csv
# Simulates uncensored data, saves it, and prints kernlab's seconds for one fit at lambda = 0.1 and tau = 0.5.
suppressPackageStartupMessages(library(kernlab))
arguments <- commandArgs(trailingOnly = TRUE)
rows <- as.integer(arguments[1])
set.seed(as.integer(arguments[2]))

covariates <- matrix(rnorm(5 * rows), nrow = rows)
location <- sin(2 * covariates[, 1]) + covariates[, 2] * covariates[, 3] / 2
spread <- (2 + abs(covariates[, 4])) / 4
response <- rnorm(rows, location, spread)
write.csv(cbind(time = 20 + response, event = 1, covariates), arguments[3], row.names = FALSE)

seconds <- sapply(1:3, function(run) {
  started <- Sys.time()
  kqr(covariates, response, tau = 0.5, C = 1 / 0.1, kernel = "rbfdot", kpar = list(sigma = 0.1), scaled = FALSE)
  as.numeric(Sys.time() - started, units = "secs")
})
cat(median(seconds), "\n")

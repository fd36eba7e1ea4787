# Times the survival package on a CSV of time, event and covariates. The first covariate serves as a risk score.
# Usage: Rscript validation.R DATA.csv WORK...  prints the median seconds of each of kaplanMeier, harrell, uno, evaluate
suppressMessages(library(survival))
source("benchmarks/peers/timing.R")
arguments <- commandArgs(trailingOnly = TRUE)
data <- read.csv(arguments[1], colClasses = "numeric")
y <- Surv(data$time, data$event)

# Merging near ties and the variance of concordance are turned off, since the other side does neither.
concordanceOf <- function(...) concordancefit(y, data$x, reverse = TRUE, timefix = FALSE, std.err = FALSE, ...)
for (work in arguments[-1]) {
  if (work == "evaluate") {
    newdata <- data # brier looks this name up where the formula was made
    fit <- coxph(Surv(time, event) ~ ., data)
    times <- seq(quantile(data$time, 0.1), quantile(data$time, 0.8), length.out = 20)
  }
  cat(medianSeconds(switch(work,
    kaplanMeier = function() survfit(y ~ 1, timefix = FALSE),
    harrell = function() concordanceOf(),
    uno = function() concordanceOf(timewt = "n/G2", ymax = 10),
    evaluate = function() brier(fit, times, newdata, timefix = FALSE)
  )), "\n")
}

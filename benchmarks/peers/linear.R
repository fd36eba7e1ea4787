# Times quantreg's censored regression on a CSV of time, event and covariates, with log time and a grid of 0.01.
# Usage: Rscript linear.R DATA.csv fit      prints the median seconds of Peng-Huang and of Portnoy
#        Rscript linear.R DATA.csv summary  prints the seconds of each with 200 replicates
suppressMessages({
  library(quantreg)
  library(survival)
})
source("benchmarks/peers/timing.R")
arguments <- commandArgs(trailingOnly = TRUE)
data <- read.csv(arguments[1])
z <- model.matrix(~., data[-(1:2)])
y <- log(data$time)
event <- data$event
grids <- list(PengHuang = (0:99) / 100, Portnoy = (1:99) / 100)

# The fits skip crq's formula handling, and so flatter the peer.
fitters <- list(PengHuang = crq.fit.pen, Portnoy = crq.fit.por)
for (method in names(grids)) {
  cat(medianSeconds(switch(arguments[2],
    fit = function() fitters[[method]](z, y, event, grid = grids[[method]]),
    summary = function() capture.output(summary(crq(Surv(y, event) ~ z[, -1], method = method, grid = grids[[method]]), R = 200))
  )), "\n")
}

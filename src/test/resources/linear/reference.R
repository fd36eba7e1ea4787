# Writes simulated.csv and quantreg.csv, the reference values of QuantregTest. Run here: Rscript reference.R
suppressMessages({
  library(quantreg)
  library(survival)
})
set.seed(20)
n <- 400
simulated <- data.frame(dose = round(runif(n), 4), score = round(rnorm(n), 4), arm = rbinom(n, 1, 0.5))
failure <- with(simulated, exp(1 + dose - 0.5 * score + (0.6 + 0.4 * arm) * rnorm(n)))
censoring <- with(simulated, exp(2.4 + 0.5 * arm + rnorm(n)))
simulated <- cbind(time = signif(pmin(failure, censoring), 7), event = +(failure <= censoring), simulated)
write.csv(simulated, "simulated.csv", row.names = FALSE, quote = FALSE)

out <- file("quantreg.csv", "w")
writeLines(sprintf("# Made by reference.R with quantreg %s and R %s.", packageVersion("quantreg"), getRversion()), out)
writeLines("# Data set, kind of value, level, then the values.", out)
emit <- function(set, kind, tau, values, digits = 15) {
  writeLines(paste(c(set, kind, sprintf("%.15g", tau), sprintf("%.*g", digits, values)), collapse = ","), out)
}

for (set in c("uis", "pbc", "veteran", "simulated")) {
  data <- read.csv(if (set == "simulated") "simulated.csv" else file.path("..", "data", paste0(set, ".csv")))
  z <- model.matrix(~., data[-(1:2)])
  y <- log(data$time)
  event <- data$event
  model <- Surv(y, event) ~ z[, -1]

  # Ordinary quantile regression, as if every time were an event. A warning means that the optimum is not unique.
  for (tau in c(0.131, 0.372, 0.613, 0.834, 0.971)) {
    tryCatch(emit(set, "rq", tau, rq.fit.br(z, y, tau)$coefficients), warning = function(w) NULL)
  }

  # Portnoy's own levels, and the rows (from 0) that it deletes to get started.
  portnoy <- crq(model, method = "Portnoy", grid = (1:99) / 100)
  kept <- seq_along(y)
  repeat {
    under <- event[kept] == 0 & suppressWarnings(rq.fit.br(z[kept, ], y[kept], 0.01))$residuals <= 1e-9
    if (!any(under)) break
    kept <- kept[!under]
  }
  emit(set, "deleted", 0.01, setdiff(seq_along(y), kept) - 1)
  for (k in which(portnoy$sol[1, ] <= 0.76)) {
    emit(set, "portnoy-path", portnoy$sol[1, k], portnoy$sol[1 + seq_len(ncol(z)), k], 13)
  }

  # With a grid from 0, Peng-Huang's column k is the fit at the grid's level k + 1.
  pengHuang <- crq(model, method = "PengHuang", grid = (0:99) / 100)
  emit(set, "peng-huang-first", 0.01, pengHuang$sol[1 + seq_len(ncol(z)), 1])

  taus <- seq(0.1, 0.75, 0.05)
  errors <- summary(portnoy, taus = taus, R = 200)
  for (k in seq_along(taus)) {
    emit(set, "portnoy", taus[k], coef(portnoy, taus)[, k], 6)
    emit(set, "peng-huang", taus[k], pengHuang$sol[1 + seq_len(ncol(z)), round(100 * taus[k])], 6)
    emit(set, "standard-error", taus[k], errors[[k]]$coefficients[, 4], 4)
  }
}
close(out)

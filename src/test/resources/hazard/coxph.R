# Simulates cohort.csv, and gives Cox's coefficients and curves for it: as it is, and with frequencies and whole times.
# From this folder: Rscript coxph.R > coxph.csv
library(survival)
set.seed(1)
n <- 1500
x <- data.frame(a = round(rnorm(n), 2), b = rbinom(n, 1, 0.4))
x$c <- round(runif(n, 40, 80) + 5 * x$b)
failure <- 10 * (rexp(n) / exp(0.8 * x$a - 1.2 * x$b + 0.05 * (x$c - 60)))^(1 / 1.5)
censoring <- runif(n, 0, 40)
cohort <- data.frame(time = round(pmin(failure, censoring), 3), event = 1 * (failure <= censoring), x,
                     weight = sample(3, n, replace = TRUE))
write.csv(cohort, "cohort.csv", row.names = FALSE, quote = FALSE)

cat("# survival", format(packageVersion("survival")), "on", R.version.string, "\n")
cat("data,what,a,b,c,time,value,error\n")
subjects <- data.frame(a = c(0, 1, -1), b = c(0, 1, 0), c = c(60, 70, 50))
for (name in c("plain", "tied")) {
  rows <- if (name == "plain") cohort else transform(cohort[rep(seq_len(n), cohort$weight), ], time = ceiling(time))
  fit <- coxph(Surv(time, event) ~ a + b + c, rows, ties = "efron")
  unit <- diag(3)
  cat(sprintf("%s,coefficient,%g,%g,%g,0,%.6g,%.6g\n", name, unit[, 1], unit[, 2], unit[, 3], coef(fit),
              sqrt(diag(vcov(fit)))), sep = "")
  for (i in 1:3) {
    at <- summary(survfit(fit, subjects[i, ]), times = c(3, 8, 15))
    cat(sprintf("%s,survival,%g,%g,%g,%g,%.6g,%.6g\n", name, subjects$a[i], subjects$b[i], subjects$c[i], at$time,
                at$surv, at$std.err), sep = "")
  }
}

# Kaplan-Meier's robust standard errors and intervals under sampling weights.
# From this folder: Rscript survfit.R > survfit.csv
library(survival)
cat("# survival", format(packageVersion("survival")), "on", R.version.string, "\n")
cat("data,time,survival,error,lower,upper\n")
for (name in c("lung", "veteran")) {
  table <- read.csv(file.path("..", "data", paste0(name, ".csv")))
  weight <- 1 + (seq_len(nrow(table)) %% 7)^2
  fit <- survfit(Surv(time, event) ~ 1, table, weights = weight, robust = TRUE)
  at <- summary(fit, times = c(30, 100, 200, 365, 700))
  cat(sprintf("%s,%g,%.12g,%.12g,%.12g,%.12g\n", name, at$time, at$surv, at$std.err, at$lower, at$upper), sep = "")
}

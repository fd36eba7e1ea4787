# Writes reference.csv: R's measures of the model S(t | x) = exp(-t * risk / scale), with the covariate that is
# named below as the risk. Run from src/test/resources: Rscript validation/reference.R
library(survival)
measures <- function(name, covariate, scale, time) {
  d <- read.csv(file.path("data", paste0(name, ".csv")))
  d$risk <- d[[covariate]]
  harrell <- concordance(Surv(time, event) ~ risk, d, reverse = TRUE)
  uno <- concordance(Surv(time, event) ~ risk, d, reverse = TRUE, timewt = "n/G2", ymax = time)
  weight <- rttright(Surv(time, event) ~ 1, d, times = time, renorm = FALSE)
  alive <- d$time > time
  brier <- mean(weight * (alive - exp(-time * d$risk / scale))^2)
  pairs <- outer(weight * !alive, weight * alive)
  auc <- sum(pairs * (outer(d$risk, d$risk, ">") + outer(d$risk, d$risk, "==") / 2)) / sum(pairs)
  paste(name, covariate, scale, time, paste(harrell$count[1:3], collapse = ","), uno$concordance, brier, auc, sep = ",")
}
writeLines(c(
  paste("# survival", packageVersion("survival")),
  "data,covariate,scale,time,concordant,discordant,tied,uno,brier,auc",
  measures("veteran", "age", 8000, 100.5),
  measures("pbc", "bili", 10000, 3000.5),
  measures("gbsg", "nodes", 10000, 1500.5)), "validation/reference.csv")

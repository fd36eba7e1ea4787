# Writes public data sets of R's survival, randomForestSRC and MASS packages, which credit their sources, as files of
# time, event and numeric covariates. Rows are complete and shuffled. Usage: Rscript export.R DIRECTORY
library(survival)
data(peakVO2, follic, hd, wihs, package = "randomForestSRC")
set.seed(1)

export <- function(name, time, event, covariates, most = Inf) {
  rows <- na.omit(data.frame(time = as.numeric(time), event = as.integer(event), covariates))
  rows <- droplevels(rows[sample(nrow(rows), min(most, nrow(rows))), ])
  rows <- data.frame(rows[1:2], model.matrix(~., rows[-(1:2)])[, -1])
  write.csv(rows, file.path(commandArgs(TRUE), paste0(name, ".csv")), row.names = FALSE, quote = FALSE)
}

with(rotterdam, export("rotterdam", dtime, death, data.frame(year, age, meno, size, grade, nodes, pgr, er, hormon, chemo)))
with(flchain, export("flchain", futime, death, data.frame(age, sex, sample.yr, kappa, lambda, flc.grp, creatinine, mgus), 3000))
with(nwtco, export("nwtco", edrel, rel, data.frame(instit, histol, stage, study, age)))
with(mgus2, export("mgus2", futime, death, data.frame(age, sex, dxyr, hgb, creat, mspike)))
with(nafld1, export("nafld1", futime, status, data.frame(age, male, weight, height, bmi), 4000))
export("peakVO2", peakVO2$ttodead, peakVO2$died, peakVO2[setdiff(names(peakVO2), c("ttodead", "died"))])
with(follic, export("follic", time, status > 0, data.frame(age, hgb, clinstg, ch)))
with(hd, export("hd", time, status > 0, data.frame(age, sex, trtgiven, medwidsi, extranod, clinstg)))
with(wihs, export("wihs", time, status == 2, data.frame(ageatfda, idu, black, cd4nadir)))
with(MASS::Aids2, export("aids2", death-diag, status == "D", data.frame(state, sex, diag, T.categ, age)))
with(myeloid, export("myeloid", futime, death, data.frame(trt, sex, flt3)))
with(transplant, export("transplant", futime, event == "ltx", data.frame(age, sex, abo, year)))
with(retinopathy, export("retino", futime, status, data.frame(laser, eye, age, type, trt, risk)))
with(subset(colon, etype == 1), export("colonrec", time, status, data.frame(rx, sex, age, obstruct, perfor, adhere, nodes, differ, extent, surg)))

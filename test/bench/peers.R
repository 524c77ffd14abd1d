# Rscript peers.R TASK MODEL RESPONSES [ITEMS]: prints the seconds taken and the log-likelihood.
# Each package runs with its own defaults, and without standard errors.
arguments <- commandArgs(trailingOnly = TRUE)
task <- arguments[1]
itemtype <- c("2pl" = "2PL", "3pl" = "3PL", gpcm = "gpcm", graded = "graded")[[arguments[2]]]
suppressMessages(library(if (task == "TAM") "TAM" else "mirt", character.only = TRUE))
scores <- read.csv(arguments[3])[, -1]

fit_mirt <- function() {
  model <- sprintf("F = 1-%d", ncol(scores))
  if (itemtype == "3PL") model <- sprintf("%s\nPRIOR = (1-%d, g, norm, -1.4, 0.5)", model, ncol(scores))
  mirt(scores, model, itemtype, verbose = FALSE)
}

if (task == "fscores") {
  fit <- fit_mirt()
  suspect <- read.csv(arguments[4])$compromised == 1
  sets <- lapply(list(suspect, !suspect, logical(length(suspect))), function(hidden) {
    scores[, hidden] <- NA
    scores
  })
}

seconds <- system.time(
  log_likelihood <- switch(task,
    TAM = tam.mml.2pl(scores, verbose = FALSE)$ic$loglike,
    mirt = extract.mirt(fit_mirt(), "logLik"),
    fscores = {
      for (set in sets) fscores(fit, method = "ML", response.pattern = set, max_theta = 4)
      NA
    }
  )
)[["elapsed"]]
cat("\nresult", seconds, sprintf("%.2f", log_likelihood), "\n")

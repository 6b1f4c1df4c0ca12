/**
 * Properties that build.js shortens in widget.js, which must stay under 40 KB.
 *
 * Each is used only by our own code within that script, and never as a string.
 * test/shortNames.test.js checks that no browser, library or Python message has such a name.
 */
export const SHORTENED = `
  areHoldsUnsent armed attempt awaitingCoach banner botRevision botStep botTimer canPress canPrint
  canWrite chosen cover diceSeat grouped handIn hinted isAnimated isAutomatic isConcurrent isCurrent
  isLost isMain isNew isPart isStopped isUpdating isUpper isWatched keptRules listeners missed
  moveInFlight mustBust onBack onChoose onClose onEnter onErase onLeave onOverdue onPanel onPick
  onPicked onPress onReply onRestart onResult onRetry onTap opensPanel paceBot patience pendingHolds
  replies rolling settle showsNotice spot stateText stopSolving stored takesFocus timings toggleHold
  tumble unanswered updated
`
  .trim()
  .split(/\s+/);

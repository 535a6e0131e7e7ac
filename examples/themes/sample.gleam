import gleam/list

/// A place that a ferry calls at.
pub type Stop {
  Harbour(name: String, minutes: Int)
  Buoy
}

@deprecated("Use `timetable`")
pub fn route(stops: List(Stop), delay: Int) {
  // TODO: tides
  use stop <- list.map(stops)
  case stop {
    Harbour(name, minutes) if minutes > 90 ->
      late(name, by: delay * 2)
    Harbour(name, ..) -> Ok(name <> "\n")
    _ -> Error(Nil)
  }
}

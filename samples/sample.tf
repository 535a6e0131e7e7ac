# A bucket, and who may read it.
variable "readers" {
  type    = list(string)
  default = ["ops", "it's \"us\""] // two teams
}

/* One bucket for each region. */
resource "storage_bucket" "logs" {
  for_each = { for region in var.regions : region => upper(region) if region != "" }
  name     = "logs-${each.key}-${join("-", [for r in var.readers : "${r}}"])}"
  literal  = "$${not.code} # no comment"
  max-size = local.large ? 1.5e3 : null

  lifecycle {
    prevent_destroy = true
  }

  policy = <<-POLICY
    %{ for reader in var.readers ~}
    allow "${lower(reader)}
    %{ endfor ~}
    POLICY ends nothing
  POLICY
}

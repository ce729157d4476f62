variable "team" { type = string }
variable "owner" {}
variable "zones" { type = set(string) }
variable "ranks" { type = list(string) }
variable "leads" { type = set(string) }

resource "aws_sqs_queue" "jobs" {}

output "name" { value = format("${var.team}-%02d", 7) }
output "owner" { value = coalesce(var.owner, var.team) }
output "second_zone" { value = tolist(var.zones)[1] }
output "ranks" { value = join(" ", sort(var.ranks)) }
output "lead" { value = one(var.leads) }

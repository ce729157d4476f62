variable "team" { type = string }

resource "aws_sqs_queue" "jobs" {}

resource "aws_sns_topic" "done" {
  name = "${lower(var.team)}-${substr(md5(aws_sqs_queue.jobs.arn), 0, 6)}"
  tags = { About = jsonencode({ team = trimspace(var.team) }) }
}

output "team" { value = lower(var.team) }
output "queue" { value = regex("[^:]+$", aws_sqs_queue.jobs.arn) }

provider "aws" {
  region = "eu-west-1"
}

resource "aws_sqs_queue" "jobs" {
  name = "jobs"
}

resource "aws_sns_topic" "alerts" {
  name = "alerts"
}

locals {
  arns = merge({ queue = aws_sqs_queue.jobs.arn }, { topic = aws_sns_topic.alerts.arn })
  settings = {
    format   = format("%s|%03d", aws_sqs_queue.jobs.url, 7)
    join     = join(",", values(local.arns))
    split    = split(":", aws_sns_topic.alerts.arn)[4]
    lookup   = lookup(local.arns, "bucket", aws_sqs_queue.jobs.arn)
    try      = try(local.arns.missing, local.arns.topic)
    json     = jsonencode({ arns = local.arns, retries = 3 })
    yaml     = yamlencode({ queue = local.arns.queue })
    base64   = base64encode("topic=${aws_sns_topic.alerts.arn}")
    template = templatefile("${path.module}/worker.ini.tftpl", { arns = local.arns })
  }
}

resource "aws_ssm_parameter" "setting" {
  for_each = local.settings

  name  = "/jobs/${each.key}"
  type  = "String"
  value = each.value
}

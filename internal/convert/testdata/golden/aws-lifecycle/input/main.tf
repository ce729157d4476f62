provider "aws" {
  region = "eu-west-1"
}

variable "protect" {
  type = bool
}

resource "aws_sqs_queue" "ledger" {
  name = "ledger"

  lifecycle {
    prevent_destroy = true
    ignore_changes  = [tags]
  }
}

resource "aws_sqs_queue" "maybe" {
  name = "maybe"

  lifecycle {
    prevent_destroy = var.protect
  }
}

resource "aws_sns_topic" "feed" {
  name_prefix = "feed-"

  lifecycle {
    create_before_destroy = true
    replace_triggered_by  = [aws_sqs_queue.ledger]
  }
}

import {
  to = aws_sqs_queue.ledger
  id = "https://sqs.eu-west-1.amazonaws.com/111122223333/ledger"
}

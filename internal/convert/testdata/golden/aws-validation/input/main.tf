provider "aws" {
  region = "eu-west-1"
}

variable "days" {
  type = number

  validation {
    condition     = var.days >= 7
    error_message = "Keep messages for a week at least."
  }
}

resource "aws_sqs_queue" "audit" {
  message_retention_seconds = var.days * 86400

  lifecycle {
    precondition {
      condition     = terraform.workspace != "default"
      error_message = "Choose a workspace."
    }
  }
}

variable "region" {
  default = "eu-north-1"
}

variable "team" {
  description = "Who is paged"
  type        = string
}

variable "stage" {
  default = "dev"
}

variable "timeout" {
  type    = number
  default = 45
}

variable "fifo" {
  type    = bool
  default = false
}

variable "subnets" {
  type    = list(string)
  default = ["subnet-0a1b2c3d", "subnet-4e5f6a7b"]
}

variable "tags" {
  type    = map(string)
  default = { Cost = "shared" }
}

provider "aws" {
  region = var.region
}

resource "aws_sqs_queue" "jobs" {
  name                       = "${var.team}-${var.stage}"
  visibility_timeout_seconds = var.timeout
  fifo_queue                 = var.fifo
  tags                       = merge(var.tags, { Stage = upper(var.stage) })
}

resource "aws_db_subnet_group" "main" {
  name       = "main"
  subnet_ids = var.subnets
}

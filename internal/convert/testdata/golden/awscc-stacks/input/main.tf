provider "awscc" {
  region = "eu-west-1"
}

provider "awscc" {
  alias  = "east"
  region = "us-east-1"
}

provider "aws" {
  region = "eu-central-1"
}

provider "aws" {
  alias  = "virginia"
  region = "us-east-1"
}

resource "aws_sns_topic" "central" {}

resource "aws_sns_topic" "virginia" {
  provider = aws.virginia
}

resource "awscc_sqs_queue" "east" {
  provider = awscc.east
  tags     = [{ key = "topic", value = aws_sns_topic.virginia.arn, colour = "red" }]
}

# Its region is a property, and does not choose a stack.
resource "awscc_sns_subscription" "west" {
  topic_arn = aws_sns_topic.central.arn
  region    = "eu-central-1"
  protocol  = "email"
  endpoint  = "alerts@example.com"
}

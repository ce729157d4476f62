provider "aws" {
  region = "eu-west-1"
}

resource "aws_sns_topic" "team" {
  count = 2

  name = "team-${count.index}"
}

output "topics" {
  value = tolist(toset(aws_sns_topic.team[*].arn))
}

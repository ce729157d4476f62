provider "aws" {
  region = "eu-west-1"
}

module "gone" {
  source = "./modules/gone"
}

module "topic" {
  source = "./modules/topic"

  name = "news"
  nmae = "news"
}

resource "aws_sqs_queue" "after" {
  name = "after"

  depends_on = [module.gone]
}

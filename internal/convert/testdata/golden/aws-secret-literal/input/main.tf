provider "aws" {
  region = "eu-west-1"
}

resource "aws_db_instance" "main" {
  engine            = "mysql"
  instance_class    = "db.t4g.micro"
  allocated_storage = 20
  username          = "app"
  password          = "example-Pw-9023"
}

resource "aws_ssm_parameter" "dsn" {
  name  = "/app/dsn"
  type  = "String"
  value = "mysql://app:example-Pw-9023@${aws_db_instance.main.address}"
}

resource "aws_ssm_parameter" "digest" {
  name  = "/app/digest"
  type  = "String"
  value = sha1("example-Pw-9023${aws_db_instance.main.address}")
}

resource "aws_ssm_parameter" "licence" {
  name  = "/app/licence"
  type  = "String"
  value = sensitive("example-licence-77")
}

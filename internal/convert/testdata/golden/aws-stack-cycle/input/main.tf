provider "aws" {
  region = "eu-west-1"
}

provider "aws" {
  alias  = "us"
  region = "us-east-1"
}

resource "aws_sns_topic" "t0" {
}
resource "aws_sns_topic" "t1" {
  provider     = aws.us
  display_name = aws_sns_topic.t0.name
}
resource "aws_sns_topic" "t2" {
  display_name = aws_sns_topic.t1.name
}
resource "aws_sns_topic" "t3" {
  provider     = aws.us
  display_name = aws_sns_topic.t2.name
}
resource "aws_sns_topic" "t4" {
  display_name = aws_sns_topic.t3.name
}
resource "aws_sns_topic" "t5" {
  provider     = aws.us
  display_name = aws_sns_topic.t4.name
}
resource "aws_sns_topic" "t6" {
  display_name = aws_sns_topic.t5.name
}
resource "aws_sns_topic" "t7" {
  provider     = aws.us
  display_name = aws_sns_topic.t6.name
}
resource "aws_sns_topic" "t8" {
  display_name = aws_sns_topic.t7.name
}
resource "aws_sns_topic" "t9" {
  provider     = aws.us
  display_name = aws_sns_topic.t8.name
}
resource "aws_sns_topic" "t10" {
  display_name = aws_sns_topic.t9.name
}
resource "aws_sns_topic" "t11" {
  provider     = aws.us
  display_name = aws_sns_topic.t10.name
}
resource "aws_sns_topic" "t12" {
  display_name = aws_sns_topic.t11.name
}
resource "aws_sns_topic" "t13" {
  provider     = aws.us
  display_name = aws_sns_topic.t12.name
}
resource "aws_sns_topic" "t14" {
  display_name = aws_sns_topic.t13.name
}
resource "aws_sns_topic" "t15" {
  provider     = aws.us
  display_name = aws_sns_topic.t14.name
}
resource "aws_sns_topic" "t16" {
  display_name = aws_sns_topic.t15.name
}
resource "aws_sns_topic" "t17" {
  provider     = aws.us
  display_name = aws_sns_topic.t16.name
}
resource "aws_sns_topic" "t18" {
  display_name = aws_sns_topic.t17.name
}
resource "aws_sns_topic" "t19" {
  provider     = aws.us
  display_name = aws_sns_topic.t18.name
}
resource "aws_sns_topic" "t20" {
  display_name = aws_sns_topic.t19.name
}

resource "aws_securityhub_standards_subscription" "it" {
  standards_arn = "arn:aws:securityhub:us-east-1::standards/pci-dss/v/3.2.1"
}

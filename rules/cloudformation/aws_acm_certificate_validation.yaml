Version: 1
ResourceType: {From: aws_acm_certificate_validation}
Properties:
  validation_record_fqdns: {Harmless: "Terraform only checks these names, and a stack waits for the certificate anyway"}
Fold:
  - {Into: self.certificate_arn, Type: aws_acm_certificate}
Checked: source

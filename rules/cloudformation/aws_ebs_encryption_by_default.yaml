Version: 1
ResourceType: {From: aws_ebs_encryption_by_default, To: Custom::EbsEncryptionByDefault}
Helper:
  Kind: call
  Allow:
    - {Actions: [ec2:EnableEbsEncryptionByDefault, ec2:DisableEbsEncryptionByDefault], On: '"*"'}
Constants: {Service: ec2, Delete.Action: DisableEbsEncryptionByDefault}
Properties:
  enabled: {To: Create.Action, Default: true, Value: 'value ? "EnableEbsEncryptionByDefault" : "DisableEbsEncryptionByDefault"'}

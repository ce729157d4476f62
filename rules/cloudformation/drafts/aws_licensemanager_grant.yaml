Version: 1
Draft: true
ResourceType: {From: aws_licensemanager_grant, To: AWS::LicenseManager::Grant}
Properties:
  allowed_operations: AllowedOperations
  license_arn: LicenseArn
  name: GrantName
  principal: Principals.0
Attributes:
  arn: GrantArn
  version: Version

Version: 1
Draft: true
ResourceType: {From: aws_route53_key_signing_key, To: AWS::Route53::KeySigningKey}
Properties:
  hosted_zone_id: HostedZoneId
  key_management_service_arn: KeyManagementServiceArn
  name: Name
  status: Status
Set:
  Status: 'given(self.status) ? null : "ACTIVE"'
Attributes:
  id: {Value: '"${self.hosted_zone_id},${self.name}"'}

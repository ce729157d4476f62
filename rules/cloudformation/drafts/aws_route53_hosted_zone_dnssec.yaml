Version: 1
Draft: true
ResourceType: {From: aws_route53_hosted_zone_dnssec, To: AWS::Route53::DNSSEC}
Properties:
  hosted_zone_id: HostedZoneId
Attributes:
  id: {Value: ref()}
# Unmapped: signing_status

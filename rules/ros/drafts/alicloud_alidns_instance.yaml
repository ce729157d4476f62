Version: 1
Draft: true
ResourceType: {From: alicloud_alidns_instance, To: ALIYUN::DNS::Instance}
Properties:
  dns_security: DNSSecurity
  domain_numbers: DomainNumbers
  period: Period
  renewal_status: RenewalStatus
Attributes:
  id: InstanceId
# Unmapped: payment_type, renew_period, version_code

Version: 1
Draft: true
ResourceType: {From: alicloud_direct_mail_domain, To: ALIYUN::DirectMail::Domain}
Properties:
  domain_name: DomainName
Attributes:
  id: DomainId

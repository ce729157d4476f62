Version: 1
ResourceType: {From: data.aws_acm_certificate, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [acm:ListCertificates], On: '"*"'}
    - {Actions: [acm:ListTagsForCertificate], On: '"arn:${partition}:acm:${region}:${account}:certificate/*"', When: 'given(self.tags)'}
Constants: {Service: acm, Operation: list_certificates, Select: CertificateSummaryList}
Properties:
  statuses: {To: Parameters.CertificateStatuses, Default: [ISSUED]}
  key_types: Parameters.Includes.keyTypes
  domain: {To: Where, Value: '[{Path = "DomainName", In = [value]}]'}
  types: {To: Where, Value: '[{Path = "Type", In = value}]'}
  tags: {To: Where, Value: '[{Path = "Tagged.Tags", Tags = value}]'}
  most_recent: {To: Latest, Value: 'value ? "Status == ''ISSUED'' && NotBefore || CreatedAt" : null'}
Set:
  Details.Tagged: 'given(self.tags) ? {Operation = "list_tags_for_certificate", With = "{CertificateArn: CertificateArn}"} : null'
Attributes:
  id: {Value: found("CertificateArn")}
  arn: {Value: found("CertificateArn")}
  domain: {Value: found("DomainName")}
  status: {Value: found("Status")}

Version: 1
Draft: true
ResourceType: {From: aws_dms_certificate, To: AWS::DMS::Certificate}
Properties:
  certificate_id: CertificateIdentifier
  certificate_pem: CertificatePem
  certificate_wallet: CertificateWallet
Attributes:
  id: {Value: 'self.certificate_id'}
# Unmapped: tags

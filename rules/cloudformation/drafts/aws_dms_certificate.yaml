Version: 1
Draft: true
ResourceType: {From: aws_dms_certificate, To: AWS::DMS::Certificate}
Properties:
  certificate_pem: CertificatePem
  certificate_wallet: CertificateWallet
# Unmapped: certificate_id, tags

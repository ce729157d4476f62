AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  AcmCertificateMailOSUZRNHCYF:
    Type: AWS::CertificateManager::Certificate
    Properties:
      DomainName: mail.example.com
      DomainValidationOptions:
        - DomainName: mail.example.com
          ValidationDomain: example.com
      ValidationMethod: EMAIL
  AcmCertificatePrivateNNRSSTOXBH:
    Type: AWS::CertificateManager::Certificate
    Properties:
      CertificateAuthorityArn: arn:aws:acm-pca:us-east-1:111122223333:certificate-authority/12345678-1234-1234-1234-123456789012
      DomainName: internal.example.com
  AcmCertificateWebSXQPOCULXC:
    Type: AWS::CertificateManager::Certificate
    Properties:
      CertificateExport: DISABLED
      CertificateTransparencyLoggingPreference: ENABLED
      DomainName: example.com
      KeyAlgorithm: EC_prime256v1
      SubjectAlternativeNames:
        - www.example.com
      Tags:
        - Key: team
          Value: platform
      ValidationMethod: DNS
Outputs:
  Arn:
    Value:
      Ref: AcmCertificateWebSXQPOCULXC
  Names:
    Value: example.com,www.example.com

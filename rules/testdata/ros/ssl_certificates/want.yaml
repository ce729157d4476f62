ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Parameters:
  Key:
    Type: String
    NoEcho: true
Resources:
  SslCertificatesServiceCertificateOldPMCSESAICZ:
    Type: ALIYUN::CAS::Certificate
    Properties:
      Cert: certificate
      Key:
        Ref: Key
      Name: old
  SslCertificatesServiceCertificateSiteNPXMRLZSMP:
    Type: ALIYUN::CAS::Certificate
    Properties:
      Cert: certificate
      Key:
        Ref: Key
      Name: site

AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  CloudfrontDistributionIssuerSDFROHLXOL:
    Type: AWS::CloudFront::Distribution
    Properties:
      DistributionConfig:
        DefaultCacheBehavior:
          AllowedMethods:
            - GET
            - HEAD
          CachePolicyId: "658327ea-f89d-4fab-a63d-7e88639e58f6"
          CachedMethods:
            - GET
            - HEAD
          TargetOriginId: site
          ViewerProtocolPolicy: https-only
        Enabled: true
        HttpVersion: http2
        IPV6Enabled: false
        Origins:
          - CustomOriginConfig:
              HTTPPort: 80
              HTTPSPort: 443
              OriginProtocolPolicy: https-only
              OriginSSLProtocols:
                - TLSv1.2
            DomainName: site.example.org
            Id: site
        PriceClass: PriceClass_All
        Restrictions:
          GeoRestriction:
            RestrictionType: none
        Staging: false
        ViewerCertificate:
          CloudFrontDefaultCertificate: true
  IamOpenidConnectProviderMainABEKIFJAZL:
    Type: AWS::IAM::OIDCProvider
    Properties:
      ClientIdList:
        - sts.amazonaws.com
      Url:
        Fn::Sub: https://${CloudfrontDistributionIssuerSDFROHLXOL.DomainName}
  IamPolicyReadUOPEZSHIKD:
    Type: AWS::IAM::ManagedPolicy
    DependsOn:
      - IamOpenidConnectProviderMainABEKIFJAZL
    Properties:
      PolicyDocument:
        Fn::Sub:
          - '{"Statement":[{"Action":"s3:GetObject","Condition":{"StringEquals":{"aws:RequestedRegion":"eu-west-1","${Part1}:sub":"app"}},"Effect":"Allow","Resource":"arn:aws:s3:::files/${!aws:userid}/*"}],"Version":"2012-10-17"}'
          - Part1:
              Fn::Join:
                - ""
                - Fn::Split:
                    - https://
                    - Fn::GetAtt:
                        - CloudfrontDistributionIssuerSDFROHLXOL
                        - DomainName
  IamRoleAppTKFNKKALOQ:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Fn::Sub:
          - '{"Statement":[{"Action":"sts:AssumeRoleWithWebIdentity","Condition":{"StringEquals":{"${Part1}:sub":["app","job"],"${Part1}:aud":"sts.amazonaws.com"}},"Effect":"Allow","Principal":{"Federated":"${IamOpenidConnectProviderMainABEKIFJAZL}"}}],"Version":"2012-10-17"}'
          - Part1:
              Fn::Join:
                - ""
                - Fn::Split:
                    - https://
                    - Fn::GetAtt:
                        - CloudfrontDistributionIssuerSDFROHLXOL
                        - DomainName
      Policies:
        - PolicyDocument:
            Fn::Sub:
              - '{"Statement":[{"Action":"s3:GetObject","Condition":{"StringEquals":{"aws:RequestedRegion":"eu-west-1","${Part1}:sub":"app"}},"Effect":"Allow","Resource":"arn:aws:s3:::files/${!aws:userid}/*"}],"Version":"2012-10-17"}'
              - Part1:
                  Fn::Join:
                    - ""
                    - Fn::Split:
                        - https://
                        - Fn::GetAtt:
                            - CloudfrontDistributionIssuerSDFROHLXOL
                            - DomainName
          PolicyName: read
  IamRolePolicyWrittenIXZRGCRIRM:
    Type: AWS::IAM::RolePolicy
    DependsOn:
      - IamOpenidConnectProviderMainABEKIFJAZL
    Properties:
      PolicyDocument:
        Fn::Sub:
          - '{"Statement":[{"Action":"sqs:SendMessage","Condition":{"StringLike":{"${Part1}:sub":"app-*"}},"Effect":"Allow","Resource":"*","Sid":""}],"Version":"2012-10-17"}'
          - Part1:
              Fn::Join:
                - ""
                - Fn::Split:
                    - https://
                    - Fn::GetAtt:
                        - CloudfrontDistributionIssuerSDFROHLXOL
                        - DomainName
      PolicyName: written
      RoleName:
        Ref: IamRoleAppTKFNKKALOQ

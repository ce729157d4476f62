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
  S3BucketFilesJXSWCTKQTI:
    Type: AWS::S3::Bucket
    Properties:
      BucketName:
        Fn::Sub:
          - files-d6f0b1${Part1}
          - Part1:
              Fn::Select:
                - 0
                - Fn::Split:
                    - "-"
                    - Fn::Select:
                        - 2
                        - Fn::Split:
                            - /
                            - Ref: AWS::StackId
  S3BucketPolicyFilesESWEANINRN:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket:
        Ref: S3BucketFilesJXSWCTKQTI
      PolicyDocument:
        Statement:
          - Action: s3:GetObject
            Effect: Allow
            Principal:
              AWS:
                - Fn::Sub: arn:aws:iam::${AWS::AccountId}:root
                - Fn::Sub:
                    - ${Part1}/${IamRoleAppTKFNKKALOQ}
                    - Part1:
                        Fn::Select:
                          - 0
                          - Fn::Split:
                              - /
                              - Fn::GetAtt:
                                  - IamRoleAppTKFNKKALOQ
                                  - Arn
            Resource:
              - Fn::Sub: ${S3BucketFilesJXSWCTKQTI.Arn}/public/*
              - Fn::Sub: ${S3BucketFilesJXSWCTKQTI.Arn}/shared/*
        Version: "2012-10-17"
  SubnetDualWEOFXSBUWD:
    Type: AWS::EC2::Subnet
    DependsOn:
      - VpcDualIpv6CQUQENVHLG
    Properties:
      CidrBlock: "10.0.1.0/24"
      Ipv6CidrBlock:
        Fn::Select:
          - 1
          - Fn::Cidr:
              - Fn::Select:
                  - 0
                  - Fn::GetAtt:
                      - VpcDualEAJNEZOAQB
                      - Ipv6CidrBlocks
              - 2
              - 64
      MapPublicIpOnLaunch: false
      VpcId:
        Ref: VpcDualEAJNEZOAQB
  SubnetPooledMJPVLGUOWM:
    Type: AWS::EC2::Subnet
    Properties:
      CidrBlock:
        Fn::Select:
          - 44
          - Fn::Cidr:
              - Fn::Select:
                  - 1
                  - Fn::Cidr:
                      - Fn::GetAtt:
                          - VpcPooledUELFIVOQAS
                          - CidrBlock
                      - 2
                      - 12
              - 45
              - 4
      MapPublicIpOnLaunch: false
      VpcId:
        Ref: VpcPooledUELFIVOQAS
  VpcDualEAJNEZOAQB:
    Type: AWS::EC2::VPC
    Properties:
      CidrBlock: "10.0.0.0/16"
      EnableDnsHostnames: false
      EnableDnsSupport: true
      InstanceTenancy: default
  VpcDualIpv6CQUQENVHLG:
    Type: AWS::EC2::VPCCidrBlock
    Properties:
      AmazonProvidedIpv6CidrBlock: true
      VpcId:
        Ref: VpcDualEAJNEZOAQB
  VpcPooledUELFIVOQAS:
    Type: AWS::EC2::VPC
    Properties:
      EnableDnsHostnames: false
      EnableDnsSupport: true
      InstanceTenancy: default
      Ipv4IpamPoolId: ipam-pool-0123456789abcdef0
      Ipv4NetmaskLength: 16

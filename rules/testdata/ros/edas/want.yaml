ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  EdasApplicationShopUNRDIVZHSN:
    Type: ALIYUN::EDAS::Application
    Properties:
      ApplicationName: shop
      BuildPackId: -1
      ClusterId:
        Fn::GetAtt:
          - EdasClusterMainWWLTSQCBCI
          - ClusterId
      Deployment:
        GroupId: all
        PackageVersion: "1"
        WarUrl: https://example.com/shop.jar
      Description: orders
      EcuInfo: ecu-1,ecu-2
      HealthCheckURL: http://example.com/health
      LogicalRegionId: cn-hangzhou:prod
      PackageType: jar
  EdasApplicationUndeployedJSAYIKHWMD:
    Type: ALIYUN::EDAS::Application
    Properties:
      ApplicationName: undeployed
      ClusterId:
        Fn::GetAtt:
          - EdasClusterMainWWLTSQCBCI
          - ClusterId
      PackageType: war
  EdasApplicationUnversionedTJFYLNFHWZ:
    Type: ALIYUN::EDAS::Application
    Properties:
      ApplicationName: unversioned
      ClusterId:
        Fn::GetAtt:
          - EdasClusterMainWWLTSQCBCI
          - ClusterId
      Deployment:
        GroupId: all
        PackageVersion: "1"
        WarUrl: https://example.com/shop.war
      PackageType: war
  EdasClusterMainWWLTSQCBCI:
    Type: ALIYUN::EDAS::Cluster
    Properties:
      ClusterName: main
      ClusterType: 2
      LogicalRegionId: cn-hangzhou:prod
      NetworkMode: 2
      VpcId: vpc-1
  EdasDeployGroupCanaryUASXUUSWGH:
    Type: ALIYUN::EDAS::DeployGroup
    Properties:
      AppId:
        Fn::GetAtt:
          - EdasApplicationShopUNRDIVZHSN
          - AppId
      GroupName: canary

Version: 1
ResourceType: {From: alicloud_edas_application_deployment}
Unsupported: ROS deploys a package only as part of the application; set war_url and package_version there

"""Playing on several devices: python -m benchmarks.devices"""
